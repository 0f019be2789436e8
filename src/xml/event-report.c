#include "xml/event-report.h"

#include "rules/battle/modifiers.h"
#include "xml/battle-names.h"
#include "xml/fingerprint.h"

static BnXmlWriter *open_event_element(const char *kind, const char *date, const char *location,
                                       const char *note)
{
    BnXmlWriter *writer = bn_xml_writer_new();

    bn_xml_open_element(writer, "event-report");
    bn_xml_put_integer(writer, "version", BN_EVENT_REPORT_VERSION);
    bn_xml_put_string(writer, "date", date);
    bn_xml_put_string(writer, "place", location);
    bn_xml_put_string(writer, "note", note);
    bn_xml_open_element(writer, kind);
    return writer;
}

char *bn_siege_report_write(const BnSiegeReport *report)
{
    static const char *const event_keys[] = {"started", "ongoing",  "broken", "lifted",
                                             "fallen",  "captured", "sacked"};
    BnXmlWriter *writer =
        open_event_element("siege", report->date, report->settlement, report->note);

    bn_xml_put_string(writer, "news", event_keys[report->event]);
    bn_xml_put_string(writer, "besieger", report->besieger);
    bn_xml_put_string(writer, "holder", report->holder);
    bn_xml_put_integer(writer, "castle", report->castle);
    bn_xml_put_integer(writer, "months", report->months);
    bn_xml_put_integer(writer, "months-needed", report->months_needed);
    bn_xml_put_nonzero(writer, "units", report->units);
    bn_xml_put_integer(writer, "units-needed", report->units_needed);
    bn_xml_put_nonzero(writer, "captives", report->captives);
    bn_xml_put_die(writer, "loot-die", report->loot_die);
    if (report->loot_per_pip)
        bn_xml_put_money(writer, "loot-per-pip", report->loot_per_pip);
    if (report->loot)
        bn_xml_put_money(writer, "loot", report->loot);
    bn_xml_put_string(writer, "currency", report->currency);
    return bn_xml_writer_finish(writer);
}

gint64 bn_siege_report_read_loot(const char *text)
{
    g_autoptr(BnXml) xml =
        bn_xml_parse(text, -1, nullptr, "event-report", BN_XML_MAX_BYTES, nullptr);
    const xmlNode *siege = xml ? bn_xml_find_first_child(bn_xml_get_root(xml), "siege") : nullptr;
    return siege ? bn_xml_get_number(xml, siege, "loot", &bn_money_format, 0, BN_MAX_LOOT, 0) : 0;
}

char *bn_scouting_report_write(const BnScoutingReport *report)
{
    BnXmlWriter *writer = open_event_element("scouting", report->date, report->location,
                                             report->for_gm ? report->note : nullptr);

    bn_xml_put_string(writer, "scout", report->scout);
    bn_xml_put_string(writer, "target", report->target);
    bn_xml_put_string(writer, "outcome", bn_scouts_choices.keys[report->outcome]);
    if (report->outcome == BN_SCOUTS_REPORT) {
        bn_xml_put_integer(writer, "low", report->low);
        bn_xml_put_integer(writer, "high", report->high);
    }
    if (report->for_gm) {
        bn_xml_open_element(writer, "secret");
        bn_xml_put_die(writer, "die", report->die);
        bn_xml_put_integer(writer, "modifier", report->modifier);
        bn_xml_put_integer(writer, "accuracy-percent", report->accuracy_percent);
        bn_xml_put_integer(writer, "men", report->men);
    }
    return bn_xml_writer_finish(writer);
}

char *bn_disease_report_write(const BnDiseaseReport *report)
{
    static const char *const causes[] = {"besieged", "besieging", "large-army",
                                         "ships",    "called",    "winter"};
    BnXmlWriter *writer =
        open_event_element("disease", report->date, report->location, report->note);

    bn_xml_put_string(writer, "cause", causes[report->cause]);
    bn_xml_put_string(writer, "force", report->force);
    bn_xml_put_integer(writer, "men", report->men);
    bn_xml_put_die(writer, "die", report->die);
    bn_xml_put_nonzero(writer, "modifier", report->modifier);
    bn_xml_put_nonzero(writer, "starvation", report->starvation);
    bn_xml_put_integer(writer, "percent", report->percent);
    bn_xml_put_integer(writer, "lost", report->lost);
    bn_xml_put_integer(writer, "deserted", report->deserted);
    bn_xml_put_die(writer, "wounded-die", report->wounded_die);
    bn_xml_put_nonzero(writer, "wounded-percent", report->wounded_percent);
    bn_xml_put_integer(writer, "wounded", report->wounded);
    bn_xml_put_integer(writer, "dead", report->dead);
    for (guint i = 0; report->terms && i < report->terms->len; i++) {
        const BnTerm *term = &g_array_index(report->terms, BnTerm, i);

        bn_xml_open_element(writer, "modifier");
        bn_xml_put_integer(writer, "value", term->value);
        bn_xml_put_string(writer, "reason", term->name);
        bn_xml_close_element(writer);
    }
    return bn_xml_writer_finish(writer);
}
