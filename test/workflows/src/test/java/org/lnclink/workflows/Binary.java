package org.lnclink.workflows;

import com.kichik.pecoff4j.ImportDirectory;
import com.kichik.pecoff4j.OptionalHeader;
import com.kichik.pecoff4j.PE;
import com.kichik.pecoff4j.io.ByteArrayDataReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.fornwall.jelf.ElfFile;
import org.apache.commons.lang3.StringUtils;

/**
 * What a native library's own headers say.
 *
 * @param links the file names of the libraries that it links to
 * @param needs system versions that it asks for, such as "glibc 2.27" or "macOS 12.0"
 */
record Binary(
    String name, String format, String processor, List<String> links, List<String> needs) {
  /** The processors' codes in ELF, PE and Mach-O. */
  private static final Map<Integer, String> PROCESSORS =
      Map.of(
          0x3e, "x86_64", 0x8664, "x86_64", 0x1000007, "x86_64", 0xb7, "aarch64", 0xaa64, "aarch64",
          0x100000c, "aarch64");

  private static final Pattern SYMBOL_VERSION = Pattern.compile("(?<=\0)GLIBC(XX)?_[0-9.]+");
  private static final int UNIVERSAL = 0xcafebabe;
  private static final int MACH_O_64 = 0xfeedfacf;
  private static final int LOAD_DYLIB = 0xc;
  private static final int REEXPORT_DYLIB = 0x8000001f;
  private static final int VERSION_MIN_MACOSX = 0x24;
  private static final int BUILD_VERSION = 0x32;

  static Binary read(String name, byte[] bytes) throws IOException {
    if (bytes[0] == 'M' && bytes[1] == 'Z') {
      return pe(name, bytes);
    }
    ByteBuffer file = ByteBuffer.wrap(bytes);
    if (file.getInt(0) == UNIVERSAL) {
      file = file.position(file.getInt(16)).slice(); // The first processor's part.
    }
    file.order(ByteOrder.LITTLE_ENDIAN);
    return file.getInt(0) == MACH_O_64 ? machO(name, file) : elf(name, bytes);
  }

  /** The names of symbol versions are among the dynamic strings. */
  private static Binary elf(String name, byte[] bytes) {
    ElfFile elf = ElfFile.from(bytes);
    String strings = new String(elf.getDynamicStringTable().getData(), StandardCharsets.ISO_8859_1);
    List<String> needs =
        SYMBOL_VERSION
            .matcher(strings)
            .results()
            .map(MatchResult::group)
            .map(version -> version.replace("GLIBC_", "glibc ").replace('_', ' '))
            .toList();
    return new Binary(
        name, "ELF", processor(elf.e_machine), elf.getDynamicSection().getNeededLibraries(), needs);
  }

  private static Binary pe(String name, byte[] bytes) throws IOException {
    PE pe = PE.read(new ByteArrayDataReader(bytes));
    OptionalHeader header = pe.getOptionalHeader();
    ImportDirectory imports = pe.getImageData().getImportTable();
    List<String> links =
        IntStream.range(0, imports.size())
            .map(k -> imports.getEntry(k).getNameRVA())
            .map(pe.getSectionTable().getRVAConverter()::convertVirtualAddressToRawDataPointer)
            .mapToObj(at -> text(ByteBuffer.wrap(bytes), at).toLowerCase(Locale.ROOT))
            .toList();
    List<String> needs =
        List.of(
            "NT "
                + header.getMajorOperatingSystemVersion()
                + "."
                + header.getMinorOperatingSystemVersion(),
            "NT " + header.getMajorSubsystemVersion() + "." + header.getMinorSubsystemVersion());
    return new Binary(name, "PE", processor(pe.getCoffHeader().getMachine()), links, needs);
  }

  /** After a header of 32 bytes come the load commands, each with its kind and its size. */
  private static Binary machO(String name, ByteBuffer file) {
    List<String> links = new ArrayList<>();
    List<String> needs = new ArrayList<>();
    for (int k = 0, at = 32; k < file.getInt(16); k++, at += file.getInt(at + 4)) {
      int kind = file.getInt(at);
      if (kind == LOAD_DYLIB || kind == REEXPORT_DYLIB) {
        links.add(StringUtils.substringAfterLast("/" + text(file, at + file.getInt(at + 8)), "/"));
      } else if (kind == BUILD_VERSION || kind == VERSION_MIN_MACOSX) {
        int version = file.getInt(at + (kind == BUILD_VERSION ? 12 : 8));
        int patch = version & 0xff;
        needs.add(
            "macOS "
                + (version >> 16)
                + "."
                + (version >> 8 & 0xff)
                + (patch == 0 ? "" : "." + patch));
      }
    }
    return new Binary(name, "Mach-O", processor(file.getInt(4)), links, needs);
  }

  private static String text(ByteBuffer file, int start) {
    StringBuilder text = new StringBuilder();
    for (int at = start; file.get(at) != 0; at++) {
      text.append((char) file.get(at));
    }
    return text.toString();
  }

  private static String processor(int code) {
    return PROCESSORS.getOrDefault(code, "processor " + code);
  }
}
