<?xml version="1.0" encoding="UTF-8"?>
<saved-game version="1">
  <entry level="hall.jwl" door="east" checkpoint="rest" visit="2">
    <memory abilities="dash" pickups="2" ticks="498">
      <keys red="1"/>
      <done level="hall.jwl">
        <object id="coin"/>
        <object id="gate"/>
      </done>
      <done level="rooms/vault.jwl">
        <object id="boots"/>
        <object id="key"/>
      </done>
      <visited level="hall.jwl"/>
      <visited level="rooms/vault.jwl"/>
    </memory>
  </entry>
  <place level="rooms/vault.jwl" title="Vault" door="west" zones="cd199858b0446a40"/>
  <place level="hall.jwl" title="Hall" door="east" zones="74211a4cf898338f"/>
</saved-game>
