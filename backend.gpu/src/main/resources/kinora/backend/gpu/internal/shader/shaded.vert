// Makes one corner of a draw of a game's shader. ShadedRecord.java lays out its words.

AT(0) flat out ivec4 origin; // The corner on the target, and where the record and tables start.
AT(1) flat out ivec4 passed[12]; // The record's first words, which no pixel then has to fetch.

void main() {
  Record r = record();
  ivec3 places = ivec3(r.tail.xyz); // The record's first and last vector, and the tables' first.
  origin = ivec4(pair(r.lead.z) + SHIFT, places.xz);
#define PASS(i) passed[i] = ivec4(wordsAt(min(places.x + i, places.y)))
  PASS(0); PASS(1); PASS(2); PASS(3); PASS(4); PASS(5);
  PASS(6); PASS(7); PASS(8); PASS(9); PASS(10); PASS(11);
  putCorner(mix(pair(r.lead.z), pair(r.lead.w), CORNER));
}
