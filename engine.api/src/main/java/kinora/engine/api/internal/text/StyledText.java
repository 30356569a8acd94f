package kinora.engine.api.internal.text;

import java.util.Arrays;
import java.util.List;
import kinora.engine.api.scene.Text.Direction;
import org.jspecify.annotations.Nullable;

/** The pieces of a text joined, with the span and the face of each char. */
final class StyledText {
  final List<LayoutSpan> pieces;
  final Direction direction;
  final String characters;
  final int[] spanOf;

  /** Null for an image. */
  final @Nullable Face[] faceOf;

  StyledText(List<LayoutSpan> pieces, Direction direction) {
    this.pieces = pieces;
    this.direction = direction;
    var joined = new StringBuilder();
    pieces.forEach(piece -> joined.append(piece.characters()));
    characters = joined.toString();
    spanOf = new int[characters.length()];
    faceOf = new Face[characters.length()];
    int at = 0;
    for (int span = 0; span < pieces.size(); span++) {
      LayoutSpan piece = pieces.get(span);
      int end = at + piece.characters().length();
      Arrays.fill(spanOf, at, end, span);
      FaceList font = piece.font();
      if (font != null) {
        font.chooseFaces(piece.characters(), faceOf, at);
      }
      at = end;
    }
  }

  /** Returns the piece that holds a char, or at the text's end the last. */
  LayoutSpan pieceAt(int index) {
    return pieces.get(index < spanOf.length ? spanOf[index] : pieces.size() - 1);
  }
}
