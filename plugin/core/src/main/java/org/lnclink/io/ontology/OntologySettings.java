package org.lnclink.io.ontology;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;
import org.lnclink.settings.Unset;

@Stage(key = "ontology", title = "Ontology Parser")
public record OntologySettings(
    @Setting(
            title = "Child column",
            help = "In a table of children and parents, the column of terms.",
            initial = "",
            column = true,
            advanced = true)
        String childColumn,
    @Setting(
            title = "Parent column",
            help = "In a table of children and parents, the column of their parents.",
            initial = "",
            column = true,
            advanced = true)
        String parentColumn,
    @Setting(
            title = "State the release",
            help = "The release to record with the results.",
            initial = "",
            unset = @Unset(value = "", means = "takes the one that an OBO file states"))
        String release) {}
