package org.lnclink.nodes.port;

import java.io.IOException;
import java.util.function.Function;
import java.util.zip.Deflater;
import java.util.zip.ZipException;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.port.PortObject.PortObjectSerializer;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.PortObjectZipInputStream;
import org.knime.core.node.port.PortObjectZipOutputStream;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.InputException;
import org.lnclink.store.Store;

/** Saves and loads a port's value in core's stored form. */
abstract class ValueSerializer<P extends ValuePortObject> extends PortObjectSerializer<P> {
  private final Class<? extends Value> type;
  private final Function<Value, P> port;
  private final ThreadLocal<P> beingCopied = new ThreadLocal<>();

  ValueSerializer(Class<? extends Value> type, Function<Value, P> port) {
    this.type = type;
    this.port = port;
    // KNIME makes every serializer when it lists the port types, before it asks for their views.
    ValueView.register(Ports.carrying(type));
  }

  @Override
  public final void savePortObject(
      P object, PortObjectZipOutputStream out, ExecutionMonitor monitor) throws IOException {
    if (calledToCopy()) {
      beingCopied.set(object);
      return;
    }
    out.setLevel(Deflater.BEST_SPEED);
    Store.write(object.value(), out);
  }

  @Override
  public final P loadPortObject(
      PortObjectZipInputStream in, PortObjectSpec spec, ExecutionMonitor monitor)
      throws IOException {
    if (calledToCopy()) {
      P same = beingCopied.get();
      beingCopied.remove();
      return same;
    }
    try {
      return port.apply(Store.read(in, type));
    } catch (InputException e) {
      throw new IOException(e.getMessage(), e);
    } catch (ZipException e) {
      throw new IOException("The stored value is damaged. Run the node that made it again.", e);
    }
  }

  /**
   * Before a node executes, KNIME's Node.copyPortObject copies each input by saving it and loading
   * it again. Values are immutable and a similarity can fill a tenth of the heap, so the object is
   * handed over instead. Any other caller gets the stored form.
   */
  private static boolean calledToCopy() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .filter(frame -> !frame.getClassName().equals(ValueSerializer.class.getName()))
                    .findFirst())
        .filter(caller -> caller.getClassName().equals("org.knime.core.node.Node"))
        .filter(caller -> caller.getMethodName().equals("copyPortObject"))
        .isPresent();
  }
}
