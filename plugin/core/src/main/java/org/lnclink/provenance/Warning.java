package org.lnclink.provenance;

/** What the user should be told about one run of a stage. */
public record Warning(Severity severity, String text) {}
