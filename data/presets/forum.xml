<?xml version="1.0" encoding="UTF-8"?>
<!-- The built-in calendar and rules, unchanged. -->
<preset version="1" name="Forum game" system="flanks" clock="table" distance-unit="kilometres"/>
