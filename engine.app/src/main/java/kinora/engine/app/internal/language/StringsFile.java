package kinora.engine.app.internal.language;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.filekind.WantedFile;

/** The entries and settings of one file. They change only when it is reloaded, between frames. */
final class StringsFile {
  static final AssetDecoder<StringsFile> DECODER =
      new AssetDecoder<>() {
        @Override
        public StringsFile decode(AssetFile file) throws IOException {
          return WantedFile.DATA.read(file, StringsReader::read);
        }

        @Override
        public boolean refresh(StringsFile current, StringsFile fresh) {
          current.former.putAll(current.messages);
          current.messages = fresh.messages;
          current.settings = fresh.settings;
          return true;
        }
      };

  /** The entries from before a reload, as a widget may still show one that has been deleted. */
  final Map<String, Message> former = new HashMap<>();

  Map<String, Message> messages;
  FileSettings settings;

  StringsFile(Map<String, Message> messages, FileSettings settings) {
    this.messages = messages;
    this.settings = settings;
  }

  static StringsFile ofVersion1(Map<String, String> entries) {
    Map<String, Message> messages = new HashMap<>();
    entries.forEach((key, text) -> messages.put(key, Message.ofVersion1(text)));
    return new StringsFile(messages, FileSettings.NONE);
  }
}
