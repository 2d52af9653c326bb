// Under the page's own policy, some browsers would send "Origin: null". This one names the origin, and no secret.
export function send(address, options) {
  return fetch(address, { method: "POST", referrerPolicy: "strict-origin", ...options });
}

export async function complaint(response) {
  if (response.status === 413) return "That is too large. Up to 100 MB can be sent at once.";
  const told = await response.json().catch(() => ({}));
  return told.error ?? "This code has ended. Scan the new one.";
}
