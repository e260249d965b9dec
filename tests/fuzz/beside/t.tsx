<tileset name="t" tilewidth="16" tileheight="24" tilecount="4" columns="2" objectalignment="center"><image source="t.png" width="32" height="48"/>
<tile id="0" type="ladder"/><tile id="1" class="coin"><animation><frame tileid="2"/></animation></tile>
<tile id="2"><objectgroup><object width="16" height="4"><properties><property name="oneWay" type="bool" value="true"/></properties></object></objectgroup></tile>
<tile id="3"><objectgroup><object><polyline points="0,0 16,8"/></object><object width="8" height="6"><ellipse/></object></objectgroup></tile></tileset>
