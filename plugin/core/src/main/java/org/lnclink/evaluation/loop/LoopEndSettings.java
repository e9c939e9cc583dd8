package org.lnclink.evaluation.loop;

import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.summary.SummarySettings;
import org.lnclink.settings.Stage;

/** The settings of {@link Scoreboard}. */
@Stage(key = "loopend", title = "Cross-Validation Loop End")
public record LoopEndSettings(EvaluationSettings evaluation, SummarySettings summary) {}
