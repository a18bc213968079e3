// oauth4webapi signs a newcomer in, and is denied. Arguments: the server, a client's id and secret.
import assert from "node:assert/strict";
import * as oauth from "oauth4webapi";

const [server, clientId, secret] = process.argv.slice(2);
const issuer = new URL(server);
const overHttp = { [oauth.allowInsecureRequests]: true };
const client = { client_id: clientId };
const auth = secret ? oauth.ClientSecretBasic(secret) : oauth.None();
const redirect = "http://localhost:51234/done"; // registered with no port; never fetched
const discovered = await oauth.discoveryRequest(issuer, { algorithm: "oauth2", ...overHttp });
const as = await oauth.processDiscoveryResponse(issuer, discovered);

const cookies = new Map();

/** Follows redirects on the server, and stops at one that leaves it. */
async function browse(url, form) {
  const cookie = [...cookies.values()].join("; ");
  const request = form ? { method: "POST", body: new URLSearchParams(form) } : {};
  const response = await fetch(url, { ...request, headers: { cookie }, redirect: "manual" });
  for (const set of response.headers.getSetCookie()) cookies.set(set.split("=")[0], set.split(";")[0]);
  if (!response.headers.has("location")) return { url, html: await response.text() };
  const next = new URL(response.headers.get("location"), url);
  return next.origin === issuer.origin ? browse(next) : { url: next };
}

function submit(page, typed) {
  const fields = page.html.split("</form>")[0].matchAll(/type="hidden" name="(\w+)" value="(.*?)"/g);
  const hidden = [...fields].map(([, name, value]) => [name, value.replaceAll("&amp;", "&")]);
  return browse(page.url, { ...Object.fromEntries(hidden), ...typed });
}

const [verifier, state] = [oauth.generateRandomCodeVerifier(), oauth.generateRandomState()];
const start = new URL(as.authorization_endpoint);
start.search = new URLSearchParams({
  client_id: clientId,
  redirect_uri: redirect,
  response_type: "code",
  scope: "play profile",
  code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
  code_challenge_method: "S256",
  state,
});

const username = `new-${state.slice(0, 8).toLowerCase()}`;
const link = /href="(\/oauth\/sign-up.*?)"/.exec((await browse(start)).html)[1];
const consent = await submit(await browse(new URL(link, issuer)), { username, password: verifier });

const denied = await submit(consent, {});
assert.throws(
  () => oauth.validateAuthResponse(as, client, denied.url, state),
  (error) => error instanceof oauth.AuthorizationResponseError && error.error === "access_denied",
);
console.log("denied");

const allowed = await submit(await browse(start), { allow: "yes" });
const code = oauth.validateAuthResponse(as, client, allowed.url, state);
const granted = await oauth.processAuthorizationCodeResponse(
  as,
  client,
  await oauth.authorizationCodeGrantRequest(as, client, auth, code, redirect, verifier, overHttp),
);
const { access_token, refresh_token } = await oauth.processRefreshTokenResponse(
  as,
  client,
  await oauth.refreshTokenGrantRequest(as, client, auth, granted.refresh_token, overHttp),
);
const me = new URL("/api/v1/me", issuer);
const askWho = () => oauth.protectedResourceRequest(access_token, "GET", me, undefined, null, overHttp);
assert.equal((await (await askWho()).json()).username, username);
console.log("completed");

await oauth.processRevocationResponse(
  await oauth.revocationRequest(as, client, auth, refresh_token, overHttp),
);
await assert.rejects(askWho, oauth.WWWAuthenticateChallengeError);
console.log("revoked");
