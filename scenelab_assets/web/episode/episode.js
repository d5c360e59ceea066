// The episode that is open, and what its reader may do with it.

import { isPainted } from "../core/painting.js";
import { expire, peek, read, reload } from "../core/resources.js";
import { route } from "../core/route.js";

const OF_THE_EPISODE = /^\/(episodes|stills|entities)\b/;

export const episodePath = (rest = "") => `/episodes/${route().id}${rest}`;
export const episode = () => read(episodePath()).data;
export const isMember = () => episode().role !== "viewer";
export const canEdit = () => isMember() && !episode().wrapped;
export const steps = () => (isPainted() ? read : peek)(episodePath("/steps")).data;

/** Nothing that was read of the episode can be trusted any more, as after a change of draft. */
export function distrustEpisode() {
  expire(OF_THE_EPISODE, { behind: true });
  return reloadEpisode();
}

/** Read again whatever of the episode is on screen. The rest is read again when it is next looked at. */
export const reloadEpisode = () => reload(OF_THE_EPISODE, /^\/projects\/\d+\//);
