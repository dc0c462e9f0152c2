<TextureAtlas imagePath="tiles.png">
  <SubTexture name="slope10.png" x="48" y="0" width="16" height="16"/>
  <SubTexture name="plank.png" x="64" y="0" width="16" height="16"/>
  <SubTexture name="slope9.png" x="32" y="0" width="16" height="16"/>
  <SubTexture name="spikes.png" x="80" y="0" width="16" height="16"/>
</TextureAtlas>
