/* The command that sets a realm's coat of arms. Its input is the GBytes of a thumbnail image. */
#include "commands/arms-specs.h"

#include "base/file.h"
#include "commands/spec-tables.h"

constexpr gsize MAX_IMAGE_BYTES = (gsize)20 * 1024 * 1024;

/* Each choice parameter sets the field of the same name. */
#define FOREACH_PART(parameter, invocation)                                                        \
    BN_FOREACH_PARAMETER (parameter, (invocation)->spec)                                           \
        if ((parameter)->field.type == BN_FIELD_CHOICE)

GBytes *bn_arms_read_image(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = bn_file_read(path, MAX_IMAGE_BYTES, error);
    g_autofree char *name = g_filename_display_basename(path);

    return bytes ? bn_map_image_create_thumbnail(bytes, name, BN_ARMS_IMAGE_SIDE, error) : nullptr;
}

BnArms bn_invocation_get_arms(const BnInvocation *invocation, BnStore *store, const BnRealm *realm)
{
    BnArms arms = bn_realm_get_arms(store, realm);

    FOREACH_PART(parameter, invocation)
    if (HAS_ARGUMENT(parameter->field.name))
        bn_field_set_number(bn_kind_find_field(BN_ARMS, parameter->field.name), &arms,
                            GET_NUMBER(parameter->field.name));
    arms.image = invocation->input;
    return arms;
}

static void get_arms_defaults(BnCampaign *campaign, BnCommandTarget target,
                              BnInvocation *invocation)
{
    BnStore *store = bn_campaign_get_store(campaign);
    const BnRealm *realm = bn_realm_get(store, invocation->subject);
    if (!realm)
        return;

    BnArms arms = bn_realm_get_arms(store, realm);
    FOREACH_PART(parameter, invocation)
    bn_invocation_set_number(
        invocation, parameter->field.name,
        bn_field_get_number(bn_kind_find_field(BN_ARMS, parameter->field.name), &arms));
}

static bool load_image(BnInvocation *invocation, GError **error)
{
    if (!HAS_ARGUMENT("image"))
        return true;
    invocation->input = bn_arms_read_image(GET_TEXT("image"), error);
    invocation->free_input = (GDestroyNotify)g_bytes_unref;
    return invocation->input != nullptr;
}

static bool set_arms(BnCommand *command, BnInvocation *invocation, GError **error)
{
    BnArms arms = bn_invocation_get_arms(invocation, command->store,
                                         bn_realm_get(command->store, invocation->subject));

    bn_arms_put(command->store, &arms);
    return true;
}

const BnCommandSpec bn_arms_specs[] = {
    {"arms", N_("Coat of Arms"),
     N_("Changes the named parts of the realm’s coat of arms, or replaces it with an image"),
     N_("Change the Arms of %s"), BN_REALM,
     BN_PARAMETERS(
         {BN_CHOICE_PARAMETER("tincture", N_("Field colour"), bn_tinctures),
          N_("The colour of the field")},
         {BN_CHOICE_PARAMETER("division", N_("Division"), bn_divisions),
          N_("How the field is divided")},
         {BN_CHOICE_PARAMETER("division-tincture", N_("Division colour"), bn_tinctures),
          N_("The second colour of the field")},
         {BN_CHOICE_PARAMETER("ordinary", N_("Ordinary"), bn_ordinaries),
          N_("The band across the field")},
         {BN_CHOICE_PARAMETER("ordinary-tincture", N_("Ordinary colour"), bn_tinctures),
          N_("The colour of the ordinary")},
         {BN_CHOICE_PARAMETER("charge", N_("Charge"), bn_charges), N_("The figure in the centre")},
         {BN_CHOICE_PARAMETER("charge-tincture", N_("Charge colour"), bn_tinctures),
          N_("The colour of the charge")},
         {BN_TEXT_PARAMETER("image", N_("Image")),
          N_("A PNG, JPEG, WebP, BMP or SVG file. Without this option, an earlier image is "
             "removed"),
          .flags = BN_PARAMETER_NO_FORM, .placeholder = "FILE"}),
     .get_defaults = get_arms_defaults, .execute = set_arms, .load_input = load_image,
     .example = BN_EXAMPLE(
         "arms Wessex --tincture red --ordinary none --charge dragon --charge-tincture gold")},
    {},
};
