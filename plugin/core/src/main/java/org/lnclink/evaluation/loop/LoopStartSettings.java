package org.lnclink.evaluation.loop;

import org.lnclink.settings.Stage;
import org.lnclink.split.HoldOutSettings;
import org.lnclink.split.SplitSettings;

/** The settings of {@link FoldLoop}. */
@Stage(key = "loopstart", title = "Cross-Validation Loop Start")
public record LoopStartSettings(SplitSettings partitioner, HoldOutSettings holdOut) {}
