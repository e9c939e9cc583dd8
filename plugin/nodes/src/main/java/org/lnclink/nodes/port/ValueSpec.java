package org.lnclink.nodes.port;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import javax.swing.JComponent;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.PortObjectSpecZipInputStream;
import org.knime.core.node.port.PortObjectSpecZipOutputStream;
import org.lnclink.data.Embedding;
import org.lnclink.data.Similarity;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Value;

/**
 * What is known of a value before it is computed: enough to catch wrong wiring.
 *
 * @param kind the name of its port type
 * @param lncrnas whether it covers lncRNAs
 * @param diseases whether it covers diseases
 * @param fromLinks whether it is known to have seen links
 */
public record ValueSpec(
    String kind, boolean lncrnas, boolean diseases, boolean fromLinks, Preview preview)
    implements PortObjectSpec {
  /** A value of both sides, about which nothing else is known. */
  public static ValueSpec of(Class<?> type) {
    return new ValueSpec(Ports.name(type), true, true, false, Preview.NOTHING);
  }

  public static ValueSpec of(Class<?> type, Side side, boolean fromLinks) {
    return new ValueSpec(
        Ports.name(type), side == Side.LNCRNA, side == Side.DISEASE, fromLinks, Preview.NOTHING);
  }

  static ValueSpec of(Value value) {
    return new ValueSpec(
        Ports.name(value.getClass()),
        covers(value, Side.LNCRNA),
        covers(value, Side.DISEASE),
        !value.provenance().seen().isEmpty(),
        Preview.of(value));
  }

  public ValueSpec with(Preview known) {
    return new ValueSpec(kind, lncrnas, diseases, fromLinks, known);
  }

  private static boolean covers(Value value, Side side) {
    if (value instanceof Similarity similarity) {
      return similarity.side() == side;
    }
    return !(value instanceof Embedding embedding) || embedding.has(side);
  }

  public boolean is(Class<?> type) {
    return kind.equals(Ports.name(type));
  }

  public boolean covers(Side side) {
    return side == Side.LNCRNA ? lncrnas : diseases;
  }

  /** The side of a value that has only one. */
  public Side side() {
    return lncrnas ? Side.LNCRNA : Side.DISEASE;
  }

  @Override
  public JComponent[] getViews() {
    return new JComponent[0];
  }

  /** A later version may append to these fields, and must keep them first. */
  public static final class Serializer extends PortObjectSpecSerializer<ValueSpec> {
    @Override
    public void savePortObjectSpec(ValueSpec spec, PortObjectSpecZipOutputStream out)
        throws IOException {
      DataOutputStream data = new DataOutputStream(out);
      data.writeUTF(spec.kind());
      data.writeBoolean(spec.lncrnas());
      data.writeBoolean(spec.diseases());
      data.writeBoolean(spec.fromLinks());
    }

    @Override
    public ValueSpec loadPortObjectSpec(PortObjectSpecZipInputStream in) throws IOException {
      DataInputStream data = new DataInputStream(in);
      return new ValueSpec(
          data.readUTF(),
          data.readBoolean(),
          data.readBoolean(),
          data.readBoolean(),
          Preview.NOTHING);
    }
  }
}
