/* The side panel's sections for marches, sieges, sightings, relations and captives. */
#pragma once

#include "app/session/session.h"

GtkWidget *bn_army_status_section_new(BnSession *session, BnId id);
GtkWidget *bn_army_sightings_section_new(BnSession *session, BnId id);
GtkWidget *bn_settlement_siege_section_new(BnSession *session, BnId id);
GtkWidget *bn_settlement_construction_section_new(BnSession *session, BnId id);
GtkWidget *bn_settlement_sightings_section_new(BnSession *session, BnId id);
GtkWidget *bn_realm_war_section_new(BnSession *session, BnId id);
GtkWidget *bn_realm_relations_section_new(BnSession *session, BnId id);
GtkWidget *bn_character_status_section_new(BnSession *session, BnId id);
