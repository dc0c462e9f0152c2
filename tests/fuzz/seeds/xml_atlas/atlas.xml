<TextureAtlas imagePath="a.png">
  <SubTexture name="walk10" x="1" y="2" width="3" height="4" rotated="true" frameX="-1" frameY="-2" frameWidth="9" frameHeight="9" pivotX="2.5" pivotY="1"/>
  <sprite n="walk9.png" x="8" y="0" w="5" h="6" oX="1" oY="1" oW="8" oH="8" r="y" pX="0.5" pY="1"/>
</TextureAtlas>
