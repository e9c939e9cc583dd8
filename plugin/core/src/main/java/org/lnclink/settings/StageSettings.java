package org.lnclink.settings;

/** The settings of every stage in a run. */
public interface StageSettings {
  <S extends Record> S get(Class<S> stage);

  /** These settings with further assignments of the form STAGE.SETTING=VALUE. A later one wins. */
  StageSettings with(String... assignments);
}
