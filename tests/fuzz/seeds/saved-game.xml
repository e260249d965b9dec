<?xml version="1.0" encoding="UTF-8"?>
<saved-game version="1">
  <entry level="cellar.jwl" door="in" checkpoint="lamp" visit="1">
    <memory abilities="dash shot" pickups="2" deaths="1" wounds="1" ticks="300">
      <keys gold="1"/>
      <done level="cellar.jwl">
        <object id="coin"/>
      </done>
      <visited level="cellar.jwl"/>
      <visited level="hall.jwl"/>
    </memory>
  </entry>
  <place level="hall.jwl" title="Hall é 洞" zones="0000000000000001"/>
  <place level="cellar.jwl" title="Cellar" door="in" zones="00000000000000f2"/>
</saved-game>
