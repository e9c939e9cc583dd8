package org.knime.core.data.container;

public final class DataContainerSettings {
  private DataContainerSettings() {}

  public static Builder builder() {
    throw new UnsupportedOperationException();
  }

  public interface Builder {
    Builder withCheckDuplicateRowKeys(boolean check);

    Builder withDomainUpdate(boolean update);

    DataContainerSettings build();
  }
}
