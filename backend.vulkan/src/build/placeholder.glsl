
// Stands where SpirvWriter puts a game's shader. It uses all that one may, so that none is left out.
vec4 shade(const float x, const float y) {
  cutLoops();
  return sampleImage(image0, x, y, passed[0].x, recordWord(ownIndex(0)), tableWord(cut(0)));
}
