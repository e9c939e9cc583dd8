package org.lnclink.cli;

import java.io.BufferedInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.lnclink.model.Model;
import org.lnclink.runtime.InputException;
import org.lnclink.store.Store;

/**
 * A model in the file of KNIME's Model Writer and Model Reader: a zip of a table of contents and
 * two zips, one with the port's spec and one with the stored value.
 */
final class ModelFile {
  private static final String OBJECT = "object.file";
  private static final String CONTENTS =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <config xmlns="http://www.knime.org/2008/09/XMLConfig" key="content">
          <entry key="version" type="xint" value="1"/>
          <entry key="port_spec_class" type="xstring" value="org.lnclink.nodes.port.ValueSpec"/>
          <entry key="port_object_class" type="xstring" value="org.lnclink.nodes.port.ModelPortObject"/>
      </config>
      """;

  private ModelFile() {}

  static void write(Model model, OutputStream file) throws IOException {
    try (ZipOutputStream outer = zip(file, "content.xml")) {
      outer.write(CONTENTS.getBytes(StandardCharsets.UTF_8));
      outer.putNextEntry(entry("objectSpec.file"));
      try (DataOutputStream spec = new DataOutputStream(zip(outer, "portSpec.file"))) {
        // The fields of the nodes' ValueSpec: the kind, both sides, and whether it has seen links.
        spec.writeUTF(Model.class.getSimpleName());
        spec.writeBoolean(true);
        spec.writeBoolean(true);
        spec.writeBoolean(!model.provenance().seen().isEmpty());
      }
      outer.putNextEntry(entry(OBJECT));
      try (OutputStream value = zip(outer, "portObject.file")) {
        Store.write(model, value);
      }
    }
  }

  private static ZipOutputStream zip(OutputStream out, String first) throws IOException {
    ZipOutputStream zip = new ZipOutputStream(CloseShieldOutputStream.wrap(out));
    zip.setLevel(Deflater.BEST_SPEED);
    zip.putNextEntry(entry(first));
    return zip;
  }

  /** With a fixed time, so that one model gives the same bytes. */
  private static ZipEntry entry(String name) {
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
    return entry;
  }

  static Model read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw InputException.of("%s: there is no such file.", file);
    }
    try (ZipFile outer = new ZipFile(file.toFile())) {
      ZipEntry object = outer.getEntry(OBJECT);
      if (object == null) {
        throw new IOException("No " + OBJECT);
      }
      ZipInputStream value =
          new ZipInputStream(new BufferedInputStream(outer.getInputStream(object), 1 << 16));
      value.getNextEntry();
      return Store.read(value, Model.class);
    } catch (InputException e) {
      throw new InputException(file + ": " + e.getMessage(), e);
    } catch (IOException e) {
      throw new InputException(
          file
              + ": it is damaged, cannot be read, or is not from lnclink train or KNIME's Model Writer.",
          e);
    }
  }
}
