package org.knime.core.data;

/** Test double. */
public record DataColumnSpec(
    String getName, DataType getType, DataColumnProperties getProperties) {}
