// Lazy chunks import the main one by its address. Were that the manifest's script, a host that adds a query to it or
// redirects it would run the system twice.
import "./main.ts";
