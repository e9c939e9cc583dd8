package org.knime.core.webui.page;

public class FromFilePage extends Page {}
