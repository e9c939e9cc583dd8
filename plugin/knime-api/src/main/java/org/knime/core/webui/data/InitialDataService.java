package org.knime.core.webui.data;

import java.util.function.Supplier;

public final class InitialDataService<D> {
  private InitialDataService() {}

  public static <D> InitialDataServiceBuilder<D> builder(Supplier<D> data) {
    throw new UnsupportedOperationException();
  }

  public static final class InitialDataServiceBuilder<D> {
    private InitialDataServiceBuilder() {}

    public InitialDataService<D> build() {
      throw new UnsupportedOperationException();
    }
  }
}
