package org.lnclink.association;

import org.lnclink.data.NameRules;
import org.lnclink.settings.Stage;

@Stage(key = "names", title = "Name Harmonizer")
public record NameSettings(NameRules rules, Layout layout) {}
