package org.lnclink.scenarios;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;

/** Runs one scenario. The arguments are its class name, its folder, and then its own. */
public final class Application implements IApplication {
  private static final Integer FAILED = 1;

  @Override
  public Object start(IApplicationContext context) {
    // Not an address, so that no scenario can reach a publisher.
    System.getProperties().putIfAbsent("lnclink.mirror", "none");
    List<String> arguments =
        List.of((String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS));
    try {
      Class.forName(getClass().getPackageName() + "." + arguments.get(0))
          .asSubclass(Scenario.class)
          .getConstructor()
          .newInstance()
          .run(Path.of(arguments.get(1)), arguments.subList(2, arguments.size()));
      return EXIT_OK;
    } catch (Exception | AssertionError | LinkageError e) {
      e.printStackTrace();
      System.setProperty(IApplicationContext.EXIT_DATA_PROPERTY, "");
      return FAILED;
    }
  }

  @Override
  public void stop() {}
}
