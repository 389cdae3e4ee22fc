package arena;

import dev.lanes.ecs.save.Codec;
import dev.lanes.ecs.save.CodecContext;
import dev.lanes.ecs.save.ValueReader;
import dev.lanes.ecs.save.ValueWriter;
import java.io.IOException;

final class NoteCodec implements Codec<StringBuilder> {
  @Override
  public void write(StringBuilder note, ValueWriter out, CodecContext context) throws IOException {
    out.writeString(note.toString());
  }

  @Override
  public StringBuilder read(ValueReader in, CodecContext context) throws IOException {
    return new StringBuilder(in.readString());
  }
}
