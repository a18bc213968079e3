// Offers to go on as whoever is signed in to the web client, whose token only a script can read.

const SLOT = "fieldoffice.player";
const form = (id) => document.getElementById(id);

async function call(path, token, body) {
  const response = await fetch(`/api/v1${path}`, {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body && JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

function offer(token, name, isGuest) {
  for (const element of document.querySelectorAll("[data-name]")) element.textContent = name;
  for (const part of document.querySelectorAll("[data-for]")) {
    part.hidden = part.dataset.for === "guest" && !isGuest;
    for (const field of part.querySelectorAll("[name=token]")) {
      Object.assign(field, { value: token, disabled: part.hidden });
    }
  }
}

// The guest's token ends with the merge, so the web client is given the account's in its place.
function mergeOnSignIn(guestToken) {
  let sending = false;
  form("password")?.addEventListener("submit", async (event) => {
    if (!form("merge").checked) return;
    event.preventDefault();
    if (sending) return;
    sending = true;
    try {
      const { username, password } = Object.fromEntries(new FormData(event.target));
      const session = await call("/sessions", null, { username, password });
      await call("/me/merge", session.token, { guest_token: guestToken });
      localStorage.setItem(SLOT, JSON.stringify(session));
      form("continue").elements.token.value = session.token;
      form("continue").submit();
    } catch (error) {
      document.querySelector(".error").textContent = error.message;
      sending = false;
    }
  });
}

const token = JSON.parse(localStorage.getItem(SLOT))?.token;
const asked = token && Promise.all([call("/me", token), call("/me/sign-in-methods", token)]);
const known = await asked?.catch(() => null); // the token may have ended
if (known) {
  const [me, methods] = known;
  const isGuest = !methods.password && !methods.providers.length;
  offer(token, me.name, isGuest);
  if (isGuest) mergeOnSignIn(token);
}
