package org.lnclink.io.ontology;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

@Stage(key = "ontology", title = "Ontology Parser")
public record OntologySettings(
    @Setting(
            title = "Child column",
            help = "In a child/parent table, the column of terms. Empty recognises it.",
            initial = "",
            column = true,
            advanced = true)
        String childColumn,
    @Setting(
            title = "Parent column",
            help = "In a child/parent table, the column of their parents. Empty recognises it.",
            initial = "",
            column = true,
            advanced = true)
        String parentColumn,
    @Setting(
            title = "Release",
            help =
                "The release to record with the results. Empty takes the one that an OBO file"
                    + " states.",
            initial = "")
        String release) {}
