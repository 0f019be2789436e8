#include "app/war/disease-roll-row.h"

#include "app/war/formatters.h"
#include "app/widgets/accessibility.h"
#include "app/widgets/number-field.h"
#include "base/text.h"
#include "commands/registry.h"
#include "rules/dice/dice.h"

/* The options of the drop-down, in order. */
enum : int {
    OPTION_ROLL,
    OPTION_WAIVE,
    OPTION_POSTPONE
};

struct _BnDiseaseRollRow {
    GtkBox parent;
    char *event;
    GtkLabel *title, *about, *outcome;
    GtkDropDown *say;
    GtkWidget *dice;
    BnNumberField *die, *modifier, *wounded_die;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(BnDiseaseRollRow, bn_disease_roll_row, GTK_TYPE_BOX)

static void on_changed(BnDiseaseRollRow *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void set_up_number_field(BnDiseaseRollRow *self, BnNumberField *field, const char *name,
                                int min, int max, int value)
{
    bn_accessible_set_name(bn_number_field_get_entry(field), name);
    bn_number_field_set_range(field, min, max);
    bn_number_field_allow_empty(field, 0, "0");
    bn_number_field_set_value(field, value);
    g_signal_connect_swapped(field, "changed", G_CALLBACK(on_changed), self);
}

BnDiseaseRollRow *bn_disease_roll_row_new(const BnDiseaseRoll *roll)
{
    BnDiseaseRollRow *self = g_object_new(BN_TYPE_DISEASE_ROLL_ROW, nullptr);
    const BnRollOptions *choice = &roll->options;
    g_autofree char *say = g_strdup_printf(_("Roll or waive: %s"), roll->title);
    g_autofree char *die = g_strdup_printf(_("Disease die: %s"), roll->title);
    g_autofree char *modifier = g_strdup_printf(_("Modifier: %s"), roll->title);
    g_autofree char *wounded = g_strdup_printf(_("Wounded die: %s"), roll->title);

    self->event = g_strdup(roll->event);
    gtk_label_set_text(self->title, roll->title);
    set_up_number_field(self, self->die, die, 1, BN_D20, choice->die);
    const BnField *limits =
        &bn_command_spec_find_parameter(bn_command_spec_find("disease"), "modifier")->field;
    set_up_number_field(self, self->modifier, modifier, (int)limits->min, (int)limits->max,
                        choice->modifier);
    set_up_number_field(self, self->wounded_die, wounded, 1, BN_D20, choice->wounded_die);
    if (choice->waived || choice->deferred)
        gtk_drop_down_set_selected(self->say, choice->waived ? OPTION_WAIVE : OPTION_POSTPONE);
    bn_accessible_set_name(self->say, say);
    g_signal_connect_swapped(self->say, "notify::selected", G_CALLBACK(on_changed), self);
    return self;
}

static char *format_outcome(const BnDiseaseRoll *roll)
{
    const BnAttrition *result = &roll->result;
    if (roll->options.waived)
        return g_strdup(_("Waived"));
    if (roll->options.deferred)
        return g_strdup(_("It will wait in Due Now"));
    if (!result->lost)
        return g_strdup(_("No losses"));
    if (result->deserted)
        return g_strdup_printf(
            _("%s dead, %s sick, %s deserted"), bn_format_grouped(result->dead).text,
            bn_format_grouped(result->wounded).text, bn_format_grouped(result->deserted).text);
    return g_strdup_printf(_("%s dead, %s sick"), bn_format_grouped(result->dead).text,
                           bn_format_grouped(result->wounded).text);
}

static void set_die_placeholder(BnNumberField *field, int die)
{
    gtk_entry_set_placeholder_text(bn_number_field_get_entry(field),
                                   die ? bn_format_grouped(die).text : "–");
}

void bn_disease_roll_row_update(BnDiseaseRollRow *self, BnCampaign *campaign,
                                const BnDiseaseRoll *roll)
{
    g_autofree char *date = bn_campaign_format_date(campaign, roll->day);
    g_autofree char *men = bn_format_men_count(roll->men);
    g_autofree char *about = roll->starvation
                                 ? g_strdup_printf(_("%s · %s · starving, %s"), date, men,
                                                   bn_format_signed(roll->starvation).text)
                                 : g_strdup_printf("%s · %s", date, men);
    g_autofree char *outcome = format_outcome(roll);
    g_autofree char *details = g_strjoin(" · ", about, roll->modifier_text, nullptr);
    gtk_label_set_text(self->about, details);
    gtk_label_set_text(self->outcome, outcome);
    gtk_widget_set_sensitive(self->dice, gtk_drop_down_get_selected(self->say) == OPTION_ROLL);
    set_die_placeholder(self->die, roll->die);
    set_die_placeholder(self->wounded_die, roll->wounded_die);
}

const char *bn_disease_roll_row_get_event(BnDiseaseRollRow *self)
{
    return self->event;
}

bool bn_disease_roll_row_get_choice(BnDiseaseRollRow *self, BnRollOptions *choice)
{
    guint say = gtk_drop_down_get_selected(self->say);
    *choice = (BnRollOptions){.waived = say == OPTION_WAIVE, .deferred = say == OPTION_POSTPONE};
    if (say != OPTION_ROLL)
        return true;
    choice->die = (int)bn_number_field_get_value(self->die);
    choice->modifier = (int)bn_number_field_get_value(self->modifier);
    choice->wounded_die = (int)bn_number_field_get_value(self->wounded_die);
    return bn_number_field_try_get_value(self->die, nullptr) &&
           bn_number_field_try_get_value(self->modifier, nullptr) &&
           bn_number_field_try_get_value(self->wounded_die, nullptr);
}

static void bn_disease_roll_row_finalize(GObject *object)
{
    g_free(BN_DISEASE_ROLL_ROW(object)->event);
    G_OBJECT_CLASS(bn_disease_roll_row_parent_class)->finalize(object);
}

static void bn_disease_roll_row_class_init(BnDiseaseRollRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = bn_disease_roll_row_finalize;
    changed_signal = g_signal_new("changed", BN_TYPE_DISEASE_ROLL_ROW, G_SIGNAL_RUN_LAST, 0,
                                  nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
    g_type_ensure(BN_TYPE_NUMBER_FIELD);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/banneret/Banneret/war/roll-row.ui");
    gtk_widget_class_bind_template_child(widget_class, BnDiseaseRollRow, title);
    gtk_widget_class_bind_template_child(widget_class, BnDiseaseRollRow, about);
    gtk_widget_class_bind_template_child(widget_class, BnDiseaseRollRow, outcome);
    gtk_widget_class_bind_template_child(widget_class, BnDiseaseRollRow, say);
    gtk_widget_class_bind_template_child(widget_class, BnDiseaseRollRow, dice);
    gtk_widget_class_bind_template_child(widget_class, BnDiseaseRollRow, die);
    gtk_widget_class_bind_template_child(widget_class, BnDiseaseRollRow, modifier);
    gtk_widget_class_bind_template_child(widget_class, BnDiseaseRollRow, wounded_die);
}

static void bn_disease_roll_row_init(BnDiseaseRollRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
