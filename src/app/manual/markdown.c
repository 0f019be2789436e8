#include "app/manual/markdown.h"

#include "base/text.h"

#include <md4c.h>

constexpr int INDENT = 22;
constexpr int PICTURE_HEIGHT = 430;

typedef struct {
    GtkBox *page;
    GString *markup; /* Pango markup of the current block */
    GCallback on_link;
    gpointer data;
    GArray *list_counters; /* next item number of each open list; 0 for a bulleted list */
    char *bullet;          /* item marker, pending until the item's first paragraph */
    GtkGrid *table;
    int row, column;
    GtkWidget *picture; /* the image whose alternative text is being parsed */
} PageBuilder;

static GtkWidget *flush_markup_to_label(PageBuilder *builder, const char *css_class)
{
    GtkWidget *label = g_object_new(
        GTK_TYPE_LABEL, "label", g_strchomp(builder->markup->str), "use-markup", true, "wrap", true,
        "wrap-mode", builder->table ? PANGO_WRAP_WORD : PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
        "yalign", 0.0, "selectable", g_strcmp0(css_class, "manual-code") == 0, nullptr);

    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    g_signal_connect(label, "activate-link", builder->on_link, builder->data);
    g_string_truncate(builder->markup, 0);
    return label;
}

static void end_paragraph(PageBuilder *builder, const char *css_class)
{
    if (!builder->markup->len)
        return;

    GtkWidget *label = flush_markup_to_label(builder, css_class);
    if (!builder->list_counters->len) {
        gtk_box_append(builder->page, label);
        return;
    }

    GtkBox *item = g_object_new(GTK_TYPE_BOX, "margin-start",
                                INDENT * (builder->list_counters->len - 1), nullptr);
    gtk_box_append(item, g_object_new(GTK_TYPE_LABEL, "label", builder->bullet, "width-request",
                                      INDENT, "xalign", 0.0, "yalign", 0.0, nullptr));
    gtk_box_append(item, label);
    gtk_box_append(builder->page, GTK_WIDGET(item));
    g_clear_pointer(&builder->bullet, g_free);
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    PageBuilder *builder = data;

    end_paragraph(builder, nullptr);
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
        guint first_number = type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *)detail)->start : 0;
        g_array_append_val(builder->list_counters, first_number);
    } else if (type == MD_BLOCK_LI) {
        guint *number =
            &g_array_index(builder->list_counters, guint, builder->list_counters->len - 1);
        g_free(builder->bullet);
        builder->bullet = *number ? g_strdup_printf("%u.", (*number)++) : g_strdup("•");
    } else if (type == MD_BLOCK_TABLE) {
        builder->table = GTK_GRID(gtk_grid_new());
        builder->row = 0;
        gtk_widget_add_css_class(GTK_WIDGET(builder->table), "manual-table");
        gtk_box_append(builder->page, GTK_WIDGET(builder->table));
    } else if (type == MD_BLOCK_TR) {
        builder->row++;
        builder->column = 0;
    }
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    static const char *const headings[] = {"title-1", "title-3", "title-4"};
    PageBuilder *builder = data;

    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
        gtk_grid_attach(builder->table,
                        flush_markup_to_label(builder, type == MD_BLOCK_TH ? "heading" : nullptr),
                        builder->column++, builder->row, 1, 1);
    else if (type == MD_BLOCK_H)
        end_paragraph(
            builder,
            headings[MIN(((MD_BLOCK_H_DETAIL *)detail)->level, G_N_ELEMENTS(headings)) - 1]);
    else
        end_paragraph(builder, type == MD_BLOCK_CODE ? "manual-code" : nullptr);
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
        g_array_set_size(builder->list_counters, builder->list_counters->len - 1);
    if (type == MD_BLOCK_TABLE)
        builder->table = nullptr;
    return 0;
}

static const char *get_markup_tag(MD_SPANTYPE type)
{
    return type == MD_SPAN_A        ? "a"
           : type == MD_SPAN_CODE   ? "tt"
           : type == MD_SPAN_STRONG ? "b"
                                    : "i";
}

static int enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    PageBuilder *builder = data;

    if (type == MD_SPAN_IMG) {
        const MD_ATTRIBUTE *source = &((MD_SPAN_IMG_DETAIL *)detail)->src;
        g_autofree char *path =
            g_strdup_printf(BN_MANUAL_RESOURCE_DIRECTORY "%.*s", (int)source->size, source->text);

        end_paragraph(builder, nullptr);
        builder->picture = gtk_picture_new_for_resource(path);
        gtk_widget_set_size_request(builder->picture, -1, PICTURE_HEIGHT);
        gtk_box_append(builder->page, builder->picture);
    } else if (type == MD_SPAN_A) {
        const MD_ATTRIBUTE *target = &((MD_SPAN_A_DETAIL *)detail)->href;
        g_autofree char *escaped = g_markup_escape_text(target->text, target->size);

        g_string_append_printf(builder->markup, "<a href=\"%s\">", escaped);
    } else {
        g_string_append_printf(builder->markup, "<%s>", get_markup_tag(type));
    }
    return 0;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *data)
{
    PageBuilder *builder = data;

    if (type == MD_SPAN_IMG) {
        gtk_picture_set_alternative_text(GTK_PICTURE(builder->picture), builder->markup->str);
        g_string_truncate(builder->markup, 0);
    } else {
        g_string_append_printf(builder->markup, "</%s>", get_markup_tag(type));
    }
    return 0;
}

static int add_text(MD_TEXTTYPE type, const char *text, MD_SIZE size, void *data)
{
    PageBuilder *builder = data;
    g_autofree char *escaped = g_markup_escape_text(text, size);

    if (type != MD_TEXT_HTML)
        g_string_append(builder->markup, type == MD_TEXT_SOFTBR ? " " : escaped);
    return 0;
}

GtkWidget *bn_markdown_new(const char *text, GCallback on_link, gpointer data)
{
    const MD_PARSER parser = {
        .flags = MD_FLAG_TABLES | MD_FLAG_NOHTMLBLOCKS,
        .enter_block = enter_block,
        .leave_block = leave_block,
        .enter_span = enter_span,
        .leave_span = leave_span,
        .text = add_text,
    };
    g_autoptr(GString) markup = g_string_new(nullptr);
    g_autoptr(GArray) list_counters = g_array_new(false, false, sizeof(guint));
    PageBuilder builder = {GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12)), markup, on_link,
                           data, .list_counters = list_counters};

    md_parse(text, strlen(text), &parser, &builder);
    g_free(builder.bullet);
    gtk_widget_add_css_class(GTK_WIDGET(builder.page), "manual-page");
    return GTK_WIDGET(builder.page);
}

GtkWidget *bn_markdown_find_heading(GtkWidget *page, const char *anchor)
{
    for (GtkWidget *block = gtk_widget_get_first_child(page); block;
         block = gtk_widget_get_next_sibling(block))
        if (GTK_IS_LABEL(block) && bn_matches_keyword(gtk_label_get_text(GTK_LABEL(block)), anchor))
            return block;
    return nullptr;
}
