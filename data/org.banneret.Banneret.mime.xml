<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-banneret-campaign">
    <comment>Banneret campaign</comment>
    <comment xml:lang="de">Banneret-Kampagne</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.banneret.Banneret"/>
    <glob pattern="*.banneret"/>
    <!-- An SQLite file with our application id. -->
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Bnrt"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
