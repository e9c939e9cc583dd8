package org.lnclink.io.table;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.Channels;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.lnclink.runtime.InputException;
import org.openlca.npy.Array2d;
import org.openlca.npy.Npy;
import org.openlca.npy.NpyDoubleArray;
import org.openlca.npy.NpyHeader;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Cell;
import us.hebi.matlab.mat.types.Char;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Sources;

/** Reads MATLAB's and NumPy's files. */
final class NumericFiles {
  private NumericFiles() {}

  /** Each variable that is a matrix or a cell array. */
  static Map<String, List<String[]>> matlab(String name, byte[] bytes) throws IOException {
    Map<String, List<String[]>> variables = new LinkedHashMap<>();
    for (MatFile.Entry entry : Mat5.newReader(Sources.wrap(bytes)).readMat().getEntries()) {
      Array array = entry.getValue();
      if (array.getNumDimensions() == 2 && (array instanceof Matrix || array instanceof Cell)) {
        variables.put(
            entry.getName(), rows(name, array.getDimensions(), (r, c) -> text(array, r, c)));
      }
    }
    return variables;
  }

  private static String text(Array array, int row, int column) {
    if (array.getNumElements() > 0 && array instanceof Cell cells) {
      return text(cells.get(row, column), 0, 0);
    } else if (array.getNumElements() > 0 && array instanceof Matrix numbers) {
      return Decimals.text(numbers.getDouble(row, column));
    }
    return array instanceof Char text ? text.getString() : "";
  }

  static List<String[]> numpy(String name, byte[] bytes) throws IOException {
    NpyHeader header = NpyHeader.read(new ByteArrayInputStream(bytes));
    if (header.dataOffset() + header.dict().dataSize() > bytes.length) {
      throw new EOFException();
    }
    NpyDoubleArray array =
        Npy.read(Channels.newChannel(new ByteArrayInputStream(bytes))).asDoubleArray();
    if (array.shape().length != 2) {
      throw InputException.of(
          "%s: it has %d dimensions, and a matrix has 2.", name, array.shape().length);
    }
    return rows(name, array.shape(), (r, c) -> Decimals.text(Array2d.get(array, r, c)));
  }

  private static List<String[]> rows(
      String name, int[] shape, BiFunction<Integer, Integer, String> cell) {
    Limits.requireShape(name, shape[0], shape[1]);
    Limits.requireHeap(
        name, (long) (Limits.BYTES_PER_TEXT + Limits.BYTES_PER_CELL) * shape[0] * shape[1]);
    return IntStream.range(0, shape[0])
        .mapToObj(
            r ->
                IntStream.range(0, shape[1]).mapToObj(c -> cell.apply(r, c)).toArray(String[]::new))
        .toList();
  }
}
