package org.lnclink.natives;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/**
 * A build step that zips the published p2 repository whole, and once for each platform without the
 * others' fragments. Publishing five times instead would take five times as long.
 */
public final class Sites {
  private Sites() {}

  /** Takes the repository, and the path of the zips without their endings. */
  public static void main(String[] arguments) throws IOException {
    Path repository = Path.of(arguments[0]);
    write(repository, List.of(), Path.of(arguments[1] + ".zip"));
    for (Platform platform : Platform.values()) {
      List<String> others =
          Stream.of(Platform.values()).filter(p -> p != platform).map(Platform::bundle).toList();
      write(repository, others, Path.of(arguments[1] + "-" + platform.classifier + ".zip"));
    }
  }

  private static void write(Path repository, List<String> without, Path zip) throws IOException {
    try (var out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(zip)));
        Stream<Path> files = Files.walk(repository)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        String name = repository.relativize(file).toString().replace('\\', '/');
        if (name.equals("content.jar") || name.equals("artifacts.jar")) {
          store(out, name, index(file, without));
        } else if (without.stream().noneMatch(name::contains)) {
          store(out, name, Files.readAllBytes(file));
        }
      }
    }
  }

  /** An index without some bundles, so that p2 names the one that it lacks before it installs. */
  private static byte[] index(Path jar, List<String> without) throws IOException {
    if (without.isEmpty()) {
      return Files.readAllBytes(jar);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (var in = new ZipInputStream(Files.newInputStream(jar));
        var out = new ZipOutputStream(bytes)) {
      out.putNextEntry(entry(in.getNextEntry().getName()));
      Document index = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in);
      for (String tag : List.of("unit", "artifact")) {
        NodeList listed = index.getElementsByTagName(tag);
        for (int k = listed.getLength() - 1; k >= 0; k--) {
          Element item = (Element) listed.item(k);
          if (without.contains(item.getAttribute("id"))) {
            Element list = (Element) item.getParentNode();
            list.removeChild(item);
            list.setAttribute("size", Integer.toString(list.getElementsByTagName(tag).getLength()));
          }
        }
      }
      TransformerFactory.newInstance()
          .newTransformer()
          .transform(new DOMSource(index), new StreamResult(out));
    } catch (ParserConfigurationException | SAXException | TransformerException e) {
      throw new IOException(e);
    }
    return bytes.toByteArray();
  }

  /** Jars are compressed already. */
  private static void store(ZipOutputStream out, String name, byte[] bytes) throws IOException {
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    ZipEntry entry = entry(name);
    entry.setMethod(ZipEntry.STORED);
    entry.setSize(bytes.length);
    entry.setCrc(checksum.getValue());
    out.putNextEntry(entry);
    out.write(bytes);
  }

  private static ZipEntry entry(String name) {
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(Fragments.TIME);
    return entry;
  }
}
