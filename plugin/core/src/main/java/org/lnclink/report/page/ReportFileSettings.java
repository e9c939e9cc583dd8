package org.lnclink.report.page;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

/** Where a page or another document is saved. */
@Stage(key = "report-file", title = "Report Writer")
public record ReportFileSettings(
    @Setting(
            title = "File",
            help = "A full path, or one within the workflow's folder. Missing folders are made.",
            initial = "data/report.html")
        String file,
    @Setting(
            title = "Replace an existing file",
            help = "Otherwise the node fails where the file exists.",
            initial = "false")
        boolean replace) {}
