/** Path finding on Nathan Sturtevant's Moving AI maps, beside gdx-ai. */
package kinora.bench.paths;
