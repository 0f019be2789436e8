<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/banneret/Banneret">
    <file preprocess="xml-stripblanks">backups/file-bar.ui</file>
    <file preprocess="xml-stripblanks">backups/restore.ui</file>
    <file>battle/battle.css</file>
    <file preprocess="xml-stripblanks">battle/battles-page.ui</file>
    <file preprocess="xml-stripblanks">battle/council.ui</file>
    <file preprocess="xml-stripblanks">battle/dialog.ui</file>
    <file preprocess="xml-stripblanks">battle/dice-page.ui</file>
    <file preprocess="xml-stripblanks">battle/forces-page.ui</file>
    <file preprocess="xml-stripblanks">battle/override-dialog.ui</file>
    <file preprocess="xml-stripblanks">battle/report-dialog.ui</file>
    <file preprocess="xml-stripblanks">battle/result-page.ui</file>
    <file preprocess="xml-stripblanks">battle/side-panel.ui</file>
    <file preprocess="xml-stripblanks">battle/targets.ui</file>
    <file>exchange/exchange.css</file>
    <file preprocess="xml-stripblanks">exchange/export-tables.ui</file>
    <file preprocess="xml-stripblanks">exchange/import-dialog.ui</file>
    <file preprocess="xml-stripblanks">exchange/import-options.ui</file>
    <file preprocess="xml-stripblanks">exchange/import-preview.ui</file>
    <file preprocess="xml-stripblanks">exchange/map-options.ui</file>
    <file preprocess="xml-stripblanks">exchange/table-form.ui</file>
    <file preprocess="xml-stripblanks">fields/resource-window.ui</file>
    <file>formula/formula.css</file>
    <file preprocess="xml-stripblanks">help/shortcuts.ui</file>
    <file preprocess="xml-stripblanks">history/chronicle.ui</file>
    <file>history/history.css</file>
    <file preprocess="xml-stripblanks">history/reckoning.ui</file>
    <file preprocess="xml-stripblanks">history/slider.ui</file>
    <file>icons/scalable/actions/bn-brush-symbolic.svg</file>
    <file>icons/scalable/actions/bn-clash-symbolic.svg</file>
    <file>icons/scalable/actions/bn-county-symbolic.svg</file>
    <file>icons/scalable/actions/bn-d20-symbolic.svg</file>
    <file>icons/scalable/actions/bn-dagger-symbolic.svg</file>
    <file>icons/scalable/actions/bn-host-symbolic.svg</file>
    <file>icons/scalable/actions/bn-letter-symbolic.svg</file>
    <file>icons/scalable/actions/bn-map-symbolic.svg</file>
    <file>icons/scalable/actions/bn-pointer-symbolic.svg</file>
    <file>icons/scalable/actions/bn-realm-symbolic.svg</file>
    <file>icons/scalable/actions/bn-settlement-symbolic.svg</file>
    <file>icons/scalable/actions/bn-siege-symbolic.svg</file>
    <file>icons/scalable/actions/bn-thirds-symbolic.svg</file>
    <file>icons/scalable/apps/org.banneret.Banneret-symbolic.svg</file>
    <file>icons/scalable/apps/org.banneret.Banneret.svg</file>
    <file>manual/manual.css</file>
    <file preprocess="xml-stripblanks">manual/manual.ui</file>
    <file preprocess="xml-stripblanks">map/map-page.ui</file>
    <file>map/map.css</file>
    <file preprocess="xml-stripblanks">map/tools.ui</file>
    <file>panel/panel.css</file>
    <file preprocess="xml-stripblanks">panel/panel.ui</file>
    <file preprocess="xml-stripblanks">players/player-window.ui</file>
    <file>players/players.css</file>
    <file preprocess="xml-stripblanks">players/view-bar.ui</file>
    <file preprocess="xml-stripblanks">rules/rule-card.ui</file>
    <file preprocess="xml-stripblanks">rules/rules-window.ui</file>
    <file>rules/rules.css</file>
    <file preprocess="xml-stripblanks">search/search.ui</file>
    <file preprocess="xml-stripblanks">settings/settings.ui</file>
    <file>style.css</file>
    <file preprocess="xml-stripblanks">tables/table-view.ui</file>
    <file>tables/tables.css</file>
    <file preprocess="xml-stripblanks">turn/realm-card.ui</file>
    <file preprocess="xml-stripblanks">turn/turn-page.ui</file>
    <file>turn/turn.css</file>
    <file preprocess="xml-stripblanks">war/advance.ui</file>
    <file preprocess="xml-stripblanks">war/calendar.ui</file>
    <file preprocess="xml-stripblanks">war/date-bar.ui</file>
    <file preprocess="xml-stripblanks">war/due-now.ui</file>
    <file preprocess="xml-stripblanks">war/ledger.ui</file>
    <file preprocess="xml-stripblanks">war/list-dialog.ui</file>
    <file preprocess="xml-stripblanks">war/roll-row.ui</file>
    <file preprocess="xml-stripblanks">war/siege-card.ui</file>
    <file preprocess="xml-stripblanks">war/sieges-page.ui</file>
    <file preprocess="xml-stripblanks">war/sighting.ui</file>
    <file preprocess="xml-stripblanks">war/time-settings.ui</file>
    <file>war/war.css</file>
    <file preprocess="xml-stripblanks">welcome/new-campaign.ui</file>
    <file>welcome/skyline.svg</file>
    <file>welcome/welcome.css</file>
    <file preprocess="xml-stripblanks">welcome/welcome.ui</file>
    <file preprocess="xml-stripblanks">widgets/form.ui</file>
    <file preprocess="xml-stripblanks">widgets/work.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
</gresources>
