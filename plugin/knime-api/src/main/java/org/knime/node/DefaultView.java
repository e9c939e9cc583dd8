package org.knime.node;

import java.util.function.Function;
import org.knime.core.webui.page.Page;

public final class DefaultView {
  private DefaultView() {}

  public <D> DefaultView initialData(Function<RequireInitialData, DefaultInitialData<D>> data) {
    throw new UnsupportedOperationException();
  }

  public interface RequireViewParameters {
    RequireDescription withoutParameters();
  }

  public interface RequireDescription {
    RequirePage description(String text);
  }

  public interface RequirePage {
    DefaultView page(Function<Page.RequireFromFileOrString, Page> page);
  }

  public interface RequireInitialData {
    <D> DefaultInitialData<D> data(Function<ViewInput, D> data);
  }

  public interface ViewInput {}

  public static final class DefaultInitialData<D> {
    private DefaultInitialData() {}
  }
}
