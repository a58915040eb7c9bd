// A certificate authority for one run. Its key cannot be exported, and so never leaves this thread's memory.
import 'reflect-metadata'
import { KeyObject, webcrypto } from 'node:crypto'
import { isIP } from 'node:net'
import * as x509 from '@peculiar/x509'
import { DAY } from '../../schema/units.js'

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' }

const newKeys = (extractable: boolean) => webcrypto.subtle.generateKey(ALGORITHM, extractable, ['sign', 'verify'])

export async function createAuthority() {
  const keys = await newKeys(false)
  // From before any clock that is a little behind, to after the longest run.
  const common = {
    notBefore: new Date(Date.now() - DAY),
    notAfter: new Date(Date.now() + 30 * DAY),
    signingAlgorithm: ALGORITHM,
  }
  const own = await x509.X509CertificateGenerator.createSelfSigned({
    ...common,
    name: `CN=chaos-action ${webcrypto.randomUUID()}`,
    keys,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  })

  /** A server's certificate and key, for these names and addresses. */
  async function issue(names: string[]) {
    const { publicKey, privateKey } = await newKeys(true)
    const certificate = await x509.X509CertificateGenerator.create({
      ...common,
      subject: 'CN=chaos-action relay',
      issuer: own.subject,
      publicKey,
      signingKey: keys.privateKey,
      extensions: [
        new x509.SubjectAlternativeNameExtension(names.map((value) => ({ type: isIP(value) ? 'ip' : 'dns', value }))),
        new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
        new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
        await x509.AuthorityKeyIdentifierExtension.create(keys.publicKey),
      ],
    })
    return {
      cert: certificate.toString('pem'),
      key: KeyObject.from(privateKey).export({ type: 'pkcs8', format: 'pem' }),
    }
  }

  return { certificate: own.toString('pem'), issue }
}
