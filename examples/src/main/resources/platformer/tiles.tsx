<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="80" columns="8">
 <image source="tiles.png" width="128" height="160"/>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="170"/>
   <frame tileid="37" duration="170"/>
   <frame tileid="38" duration="170"/>
   <frame tileid="39" duration="170"/>
  </animation>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,8 16,0 16,16 0,16"/></object>
  </objectgroup>
 </tile>
</tileset>
