package org.lnclink.split;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

/** The settings of {@link HoldOut}. */
@Stage(key = "holdout", title = "Hold Out")
public record HoldOutSettings(
    @Setting(
            title = "Drop implied links",
            help =
                "Leaves a link out of both training and test where the lncRNA is also linked to a"
                    + " more specific disease, so that completing the hierarchy earns nothing."
                    + " Needs an ontology.",
            initial = "false")
        boolean dropImplied) {}
