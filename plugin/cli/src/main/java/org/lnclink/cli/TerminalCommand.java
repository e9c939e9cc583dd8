package org.lnclink.cli;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that talks to the user through a {@link Terminal}. */
abstract class TerminalCommand implements Runnable {
  @Spec private @Nullable CommandSpec command;

  abstract void run(Terminal terminal);

  @Override
  public final void run() {
    run(new Terminal(Objects.requireNonNull(command)));
  }
}
