package org.lnclink.nodes.port;

import java.util.List;
import java.util.Optional;
import org.knime.core.webui.data.InitialDataService;
import org.knime.core.webui.data.RpcDataService;
import org.knime.core.webui.node.port.PortView;
import org.knime.core.webui.node.port.PortViewFactory;
import org.knime.core.webui.node.port.PortViewManager;
import org.knime.core.webui.page.FromFilePage;
import org.knime.core.webui.page.Page;
import org.lnclink.nodes.stage.Pages;

/** What KNIME shows for a port that carries a value. */
public final class ValueView implements PortView {
  private static final PageCache PAGES = new PageCache();

  private final ValuePortObject object;

  private ValueView(ValuePortObject object) {
    this.object = object;
  }

  static void register(Class<?> port) {
    PortViewFactory<ValuePortObject> factory = ValueView::new;
    PortViewManager.registerPortViews(
        port,
        List.of(new PortViewManager.PortViewDescriptor("Contents", factory)),
        List.of(),
        List.of(0));
  }

  /** The page that asks for a view's HTML and shows it, for ports and nodes alike. */
  public static FromFilePage frame(Page.RequireFromFileOrString page) {
    return page.fromFile()
        .bundleClass(ValueView.class)
        .basePath("view")
        .relativeFilePath("index.html");
  }

  @Override
  public Page getPage() {
    return frame(Page.create());
  }

  @Override
  @SuppressWarnings("unchecked") // KNIME only turns the data into JSON.
  public <D> Optional<InitialDataService<D>> createInitialDataService() {
    return Optional.of(
        InitialDataService.builder(() -> (D) PAGES.data(object, () -> Pages.of(object.value())))
            .build());
  }

  @Override
  public Optional<RpcDataService> createRpcDataService() {
    return Optional.empty();
  }
}
