package org.lnclink.scenarios.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.knime.core.node.workflow.WorkflowPersistor.LoadResultEntry.LoadResultEntryType;
import org.lnclink.scenarios.KnimeNodes;
import org.lnclink.scenarios.Node;
import org.lnclink.scenarios.Scenario;
import org.lnclink.scenarios.Workflow;
import org.lnclink.scenarios.examples.Canvas;

/** A model that is damaged or from a newer version, in a saved workflow and in a model file. */
public final class Damage implements Scenario {
  /** The last byte of the format version, which follows a signature of eight bytes. */
  private static final int VERSION = 11;

  private record Fault(String name, String message, UnaryOperator<byte[]> change) {}

  private static final List<Fault> FAULTS =
      List.of(
          new Fault("newer", "Update LncLink", bytes -> raised(bytes, VERSION)),
          new Fault("changed", "is damaged", bytes -> raised(bytes, bytes.length / 2)),
          new Fault("cut", "is damaged", bytes -> Arrays.copyOf(bytes, bytes.length / 2)));

  @Override
  public void run(Path folder, List<String> arguments) throws Exception {
    for (Fault fault : FAULTS) {
      Path saved = folder.resolve(fault.name());
      Path file = folder.resolve(fault.name() + ".model");
      save(saved, file);
      spoil(saved.resolve("Baseline _LncLink_ (#3)/port_1/object/portobject.zip"), fault);
      spoil(file, fault);

      var loaded = Workflow.load(saved);
      assertThat(loaded.getFilteredError("", LoadResultEntryType.Warning))
          .contains(fault.message());
      var manager = loaded.getWorkflowManager();
      Node baseline = new Node(manager, manager.getID().createChild(3));
      assertThat(baseline.isExecuted()).isFalse();
      manager.executeUpToHere(baseline.id());
      manager.waitWhileInExecution(1, TimeUnit.MINUTES);
      assertThat(baseline.isExecuted()).as("running the node again mends it").isTrue();

      try (Workflow workflow = Workflow.create(folder.resolve(fault.name() + "-reader"))) {
        Node reader = workflow.add(KnimeNodes.MODEL_READER).set("filechooser/path/path", file);
        assertThat(workflow.tryToExecute()).isFalse();
        assertThat(reader.message()).contains(fault.message());
      }
    }
  }

  private static void save(Path folder, Path file) throws Exception {
    try (Workflow workflow = Workflow.create(folder)) {
      Node data = workflow.add(Canvas.factory("ExampleData"));
      Node network = workflow.add(Canvas.factory("AssociationNetwork"), data.out());
      Node baseline = workflow.add(Canvas.factory("Baseline"), network.out());
      workflow.add(KnimeNodes.MODEL_WRITER, baseline.out()).set("filechooser/path/path", file);
      workflow.execute();
      workflow.save();
    }
  }

  private static byte[] raised(byte[] bytes, int place) {
    bytes[place]++;
    return bytes;
  }

  private static void spoil(Path zip, Fault fault) throws IOException {
    Files.write(zip, spoiled(Files.readAllBytes(zip), fault));
  }

  /** KNIME keeps a value in a zip, and a model file keeps that zip in another. */
  private static byte[] spoiled(byte[] zip, Fault fault) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip));
        ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        byte[] content = in.readAllBytes();
        out.putNextEntry(new ZipEntry(entry.getName()));
        out.write(
            switch (entry.getName()) {
              case "object.file" -> spoiled(content, fault);
              case "portObject.file" -> fault.change().apply(content);
              default -> content;
            });
      }
    }
    return bytes.toByteArray();
  }
}
