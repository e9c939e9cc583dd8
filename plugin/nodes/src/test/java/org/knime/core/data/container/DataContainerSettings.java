package org.knime.core.data.container;

/** Test double. */
public record DataContainerSettings(boolean updatesDomain) {
  public static Builder builder() {
    return new Chosen(true);
  }

  public interface Builder {
    Builder withCheckDuplicateRowKeys(boolean check);

    Builder withDomainUpdate(boolean update);

    DataContainerSettings build();
  }

  private record Chosen(boolean domain) implements Builder {
    @Override
    public Builder withCheckDuplicateRowKeys(boolean check) {
      return this;
    }

    @Override
    public Builder withDomainUpdate(boolean update) {
      return new Chosen(update);
    }

    @Override
    public DataContainerSettings build() {
      return new DataContainerSettings(domain);
    }
  }
}
