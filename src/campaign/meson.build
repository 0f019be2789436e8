campaign_sources = files(
  'battle/apply.c',
  'battle/archive.c',
  'battle/dice.c',
  'battle/draft.c',
  'battle/fates.c',
  'battle/forces.c',
  'battle/losses.c',
  'battle/moves.c',
  'battle/notes.c',
  'books.c',
  'campaign.c',
  'check.c',
  'clock.c',
  'columns.c',
  'command.c',
  'edit-delete.c',
  'edit-kinds.c',
  'edit.c',
  'land/drawing.c',
  'land/links.c',
  'land/patch.c',
  'land/seats.c',
  'land/shapes.c',
  'relations.c',
  'rolls.c',
  'troops.c',
  'typed.c',
)

campaign_needs = [xml_dep, geo_dep, store_dep, pango]
campaign_dep = declare_dependency(
  link_with: static_library(
    'bn-campaign',
    campaign_sources,
    dependencies: campaign_needs,
  ),
  dependencies: campaign_needs,
)
