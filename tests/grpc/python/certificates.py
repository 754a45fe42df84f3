"""Certificates with a chosen subject and key, which trustme does not make."""

import ipaddress
from datetime import UTC, datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa

_EXPONENT = 65537


def weak_key():
    """RSA-512, of the two largest primes below 2**256. The library generates none."""
    p, q = 2**256 - 189, 2**256 - 357
    d = rsa.rsa_recover_private_exponent(_EXPONENT, p, q)
    parts = rsa.rsa_crt_dmp1(d, p), rsa.rsa_crt_dmq1(d, q), rsa.rsa_crt_iqmp(p, q)
    public = rsa.RSAPublicNumbers(_EXPONENT, p * q)
    return rsa.RSAPrivateNumbers(p, q, d, *parts, public).private_key()


def _host_name(host):
    if host[0].isdigit():
        return x509.IPAddress(ipaddress.ip_address(host))
    return x509.DNSName(host)


class Certificate:
    """An authority's own, unless it has an issuer."""

    def __init__(self, name, key=None, issuer=None, host=None):
        self.key = key or ec.generate_private_key(ec.SECP256R1())
        self.subject = x509.Name.from_rfc4514_string(f"CN={name},O=Relay")
        now, day, signer = datetime.now(UTC), timedelta(1), issuer or self
        builder = x509.CertificateBuilder(
            signer.subject, self.subject, self.key.public_key(), 1, now - day, now + day
        ).add_extension(x509.BasicConstraints(issuer is None, None), critical=True)
        if host:
            names = x509.SubjectAlternativeName([_host_name(host)])
            builder = builder.add_extension(names, critical=False)
        pem = serialization.Encoding.PEM
        self.pem = builder.sign(signer.key, hashes.SHA256()).public_bytes(pem)
        self.key_pem = self.key.private_bytes(
            pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )

    def issue(self, name, host):
        return Certificate(name, issuer=self, host=host)
