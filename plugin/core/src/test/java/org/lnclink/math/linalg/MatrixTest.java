package org.lnclink.math.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lnclink.testing.Threads;

class MatrixTest {
  private final SplittableRandom random = new SplittableRandom(1);

  @Test
  void multipliesAWorkedExample() {
    Matrix a = Matrix.wrap(2, 3, new float[] {1, 2, 3, 4, 5, 6});
    assertThat(a.timesTransposed(a).data()).containsExactly(14, 32, 32, 77);
    assertThat(a.columnSums()).containsExactly(5, 7, 9);
  }

  @ParameterizedTest
  @CsvSource({
    "1,1,1",
    "3,700,2",
    "300,40,530",
    "1100,3,5",
    "70,1030,90",
    "4,0,3",
    "50,600,1",
    "64,600,192"
  })
  void productsAgreeWithTheDefinitionAcrossTiles(int rows, int depth, int columns) {
    Matrix a = Matrix.uniform(rows, depth, 1, random);
    Matrix b = Matrix.uniform(depth, columns, 1, random);
    Matrix expected = new Matrix(rows, columns);
    for (int i = 0; i < rows; i++) {
      for (int k = 0; k < depth; k++) {
        for (int j = 0; j < columns; j++) {
          expected.set(i, j, expected.get(i, j) + a.get(i, k) * b.get(k, j));
        }
      }
    }
    Matrix sum =
        a.times(b)
            .add(a.transposed().transposedTimes(b))
            .add(a.timesTransposed(b.transposed()))
            .addProduct(a.transposed(), true, b.transposed(), true);
    Matrix error = sum.add(-4, expected);
    assertThat(error.dot(error)).isLessThanOrEqualTo(1e-9 * expected.dot(expected));
  }

  @ParameterizedTest
  @CsvSource({"0,3", "3,0", "700,3", "33,64", "3,1500"})
  void columnSumsAgreeWithAProduct(int rows, int columns) {
    Matrix a = Matrix.uniform(rows, columns, 1, random);
    assertThat(a.columnSums())
        .containsExactly(new Matrix(1, rows).fill(1).times(a).data(), within(1e-4f));
  }

  @Test
  void productsDoNotDependOnTheThreads() {
    Matrix a = Matrix.uniform(600, 600, 1, random);
    assertThat(Threads.with(1, () -> a.times(a).data()))
        .isEqualTo(Threads.with(5, () -> a.times(a).data()));
  }

  @Test
  void refusesShapesThatDoNotFit() {
    assertThatThrownBy(() -> new Matrix(2, 3).times(new Matrix(2, 3)))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void invertsAPositiveDefiniteMatrix() {
    assertThat(Matrix.wrap(2, 2, new float[] {2, 1, 1, 3}).inversePositiveDefinite().data())
        .containsExactly(new float[] {0.6f, -0.2f, -0.2f, 0.4f}, within(1e-7f));
    assertThatThrownBy(() -> Matrix.wrap(2, 2, new float[] {1, 2, 2, 1}).inversePositiveDefinite())
        .isInstanceOf(ArithmeticException.class);
  }

  @Test
  void gaussianDrawsAreStandard() {
    Matrix draws = Matrix.gaussian(20_000, 1, random);
    assertThat(draws.columnSums()[0] / 20_000).isCloseTo(0, within(0.03f));
    assertThat(draws.dot(draws) / 20_000).isCloseTo(1, within(0.04));
  }
}
