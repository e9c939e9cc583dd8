<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.lnclink.feature" label="LncLink" version="${bundle.version}" provider-name="LncLink">
  <description>
    Nodes that rank which long non-coding RNAs are likely linked to which diseases, from a database
    export to a checked list of candidates, and that evaluate such rankings without leaks.
  </description>

  <license url="https://www.gnu.org/licenses/gpl-3.0.html">
    LncLink is free software under the GNU General Public License, version 3, and comes without any
    warranty. The installed feature's folder "licences" holds the full text, and the licences and
    notices of the libraries that come with it.
  </license>

  <plugin id="org.lnclink.nodes" version="${bundle.version}" unpack="true"/>
  <plugin id="org.lnclink.natives.linux.x86_64" version="${bundle.version}" os="linux" arch="x86_64" fragment="true" unpack="false"/>
  <plugin id="org.lnclink.natives.win32.x86_64" version="${bundle.version}" os="win32" arch="x86_64" fragment="true" unpack="false"/>
  <plugin id="org.lnclink.natives.macosx.x86_64" version="${bundle.version}" os="macosx" arch="x86_64" fragment="true" unpack="false"/>
  <plugin id="org.lnclink.natives.macosx.aarch64" version="${bundle.version}" os="macosx" arch="aarch64" fragment="true" unpack="false"/>
</feature>
